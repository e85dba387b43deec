"""A scripted phone that has no WebSocket: the same line over plain HTTP requests."""

import http.client
import json
import socket

from tests.support.hub import PATIENCE, Line


class Refused(ConnectionError):
    pass


class Poller:
    """As much of a socket as `Line` uses. Each request goes out in one piece, so that a proxy can repeat it."""

    def __init__(self, device, code, query):
        self._device, self._waiting, self._closed = device, [], False
        opened = self._request("POST", f"/api/tables/{code}/lines?{query}")
        self.path = f"/api/lines/{opened['line']}"
        self._take(opened)

    def _request(self, method, path, body=""):
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self._device.cookie}\r\n"
        try:
            with socket.create_connection(("127.0.0.1", self._device.port), PATIENCE) as connection:
                connection.sendall(f"{head}Content-Length: {len(body.encode())}\r\n\r\n{body}".encode())
                response = http.client.HTTPResponse(connection)
                response.begin()
                answer = json.loads(response.read())
        except (http.client.HTTPException, ValueError) as error:
            raise ConnectionError from error
        if response.status >= 400:
            raise Refused(f"{response.status} {answer}")
        return answer

    def _take(self, answer):
        self._waiting += map(json.dumps, answer["messages"])
        self.next, self._closed = answer["next"], answer["closed"]

    def recv(self):
        while not self._waiting and not self._closed:
            self._take(self._request("GET", f"{self.path}?after={self.next}"))
        return self._waiting.pop(0) if self._waiting else ""

    def send(self, text):
        self._request("POST", self.path, text)

    def shutdown(self):
        self._request("DELETE", self.path)


class PolledLine(Line):
    def connect(self, query):
        return Poller(self.device, self.code, query)

    def receive(self):
        return self.socket.recv()
