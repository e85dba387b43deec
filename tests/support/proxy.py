"""A loopback proxy that stands for a bad Wi-Fi: it cuts, stalls, falls silent, repeats, is slow, or blocks WebSockets."""

import queue
import random
import socket
import threading
import time
from contextlib import suppress


class Proxy:
    def __init__(self, port, seed=0, trouble=0.0, round_trip=0.0, bits_a_second=None, blocks_sockets=False):
        self.target, self.trouble, self.blocks_sockets = port, trouble, blocks_sockets
        self.round_trip, self.bits_a_second = round_trip, bits_a_second
        self.cuts = self.stalls = self.repeats = 0
        self.down = False
        self.downstream_bytes = self.upstream_bytes = 0
        self._era = 0
        self._drops = 0
        self.loses_answers_to = None
        """A request that begins with these bytes reaches the hub, and its answer is cut."""
        self._doomed = set()
        self._free_at = {True: 0.0, False: 0.0}
        self._random = random.Random(seed)
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=200)
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        """Every open connection stays open, and carries nothing ever again."""
        self._era += 1

    def drop(self):
        """Until `down` is false again, no connection opens, and each open one is cut when it is next used."""
        self.down = True
        self._drops += 1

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
            # TCP's own handshake, which loopback does at once.
            time.sleep(self.round_trip)
            with socket.create_connection(("127.0.0.1", self.target)) as hub:
                for end in (phone, hub):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                back = threading.Thread(target=self._pump, args=(hub, phone, self._era, False), daemon=True)
                back.start()
                self._pump(phone, hub, self._era, True)
                back.join()

    def _arriving(self, source, upstream):
        """What `source` sends, once it has had the time to cross. All connections share the bandwidth."""
        if not self.round_trip:
            yield from iter(lambda: source.recv(65536), b"")
            return
        on_the_way = queue.SimpleQueue()

        def read():
            with suppress(OSError):
                while data := source.recv(65536):
                    sending = 8 * len(data) / self.bits_a_second if self.bits_a_second else 0
                    self._free_at[upstream] = max(time.monotonic(), self._free_at[upstream]) + sending
                    on_the_way.put((self._free_at[upstream] + self.round_trip / 2, data))
            on_the_way.put(None)

        threading.Thread(target=read, daemon=True).start()
        for due, data in iter(on_the_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            yield data

    def _pump(self, source, sink, era, upstream):
        drops = self._drops
        with suppress(OSError):
            for data in self._arriving(source, upstream):
                if era != self._era:
                    continue
                if drops != self._drops:
                    break
                if upstream and self.loses_answers_to and data.startswith(self.loses_answers_to):
                    self._doomed.add(source)
                if sink in self._doomed and not upstream:
                    break
                if self.blocks_sockets and upstream and data.startswith(b"GET /ws/"):
                    break
                roll = self._random.random() / self.trouble if self.trouble else 9
                if roll < 1:
                    sink.sendall(_cut(data, int(roll * 2 * len(data))))
                    self.cuts += 1
                    break
                if roll < 1.3:
                    self.stalls += 1
                    time.sleep(0.02)
                elif roll < 4 and upstream and _is_one_message(data):
                    self.repeats += 1
                    sink.sendall(data)
                self.upstream_bytes += len(data) * upstream
                self.downstream_bytes += len(data) * (not upstream)
                sink.sendall(data)
        for end in (source, sink) if era == self._era else ():
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


def _cut(data, length):
    """An answer's head fits in one packet, so it arrives whole or not at all."""
    is_in_the_head = data.startswith(b"HTTP/") and b"\r\n\r\n" not in data[:length]
    return b"" if is_in_the_head else data[:length]


def _is_one_message(data):
    is_frame = data[0] == 0x81 and len(data) == 6 + (data[1] & 0x7F)
    return is_frame or (data.startswith(b"POST /api/lines/") and data.endswith(b"}"))
