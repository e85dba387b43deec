"""A loopback proxy that stands for a bad Wi-Fi: it cuts, stalls, falls silent, and repeats messages."""

import random
import socket
import threading
import time
from contextlib import suppress


class Proxy:
    def __init__(self, port, seed=0, trouble=0.0):
        self.target, self.trouble = port, trouble
        self.cuts = self.stalls = self.repeats = 0
        self.down = False
        self.downstream_bytes = self.upstream_bytes = 0
        self._era = 0
        self._random = random.Random(seed)
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=200)
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        """Every open connection stays open, and carries nothing ever again."""
        self._era += 1

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._connect, args=(self._listener.accept()[0],), daemon=True).start()

    def _connect(self, phone):
        with phone, suppress(OSError):
            if self.down:
                return
            with socket.create_connection(("127.0.0.1", self.target)) as hub:
                for end in (phone, hub):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                back = threading.Thread(target=self._pump, args=(hub, phone, self._era, False), daemon=True)
                back.start()
                self._pump(phone, hub, self._era, True)
                back.join()

    def _pump(self, source, sink, era, upstream):
        with suppress(OSError):
            while data := source.recv(65536):
                if era != self._era:
                    continue
                roll = self._random.random() / self.trouble if self.trouble else 9
                if roll < 1:
                    sink.sendall(data[: int(roll * 2 * len(data))])
                    self.cuts += 1
                    break
                if roll < 1.3:
                    self.stalls += 1
                    time.sleep(0.02)
                elif roll < 4 and upstream and data[0] == 0x81 and len(data) == 6 + (data[1] & 0x7F):
                    self.repeats += 1
                    sink.sendall(data)
                self.upstream_bytes += len(data) * upstream
                self.downstream_bytes += len(data) * (not upstream)
                sink.sendall(data)
        for end in (source, sink) if era == self._era else ():
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
