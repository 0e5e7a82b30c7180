"""A minimal client for an API server on loopback."""

import http.client
import json
import ssl
import threading
from collections.abc import Iterator
from typing import Any

Object = dict[str, Any]


def loopback_tls() -> ssl.SSLContext:
    """Trusts any certificate: the servers here are on loopback, and sign their own for this one run."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname = False
    tls.verify_mode = ssl.CERT_NONE
    return tls


class Api:
    def __init__(self, port: int, token: str) -> None:
        self.port = port
        self.token = token
        self.local = threading.local()

    def connect(self) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection("127.0.0.1", self.port, context=loopback_tls())

    def call(self, method: str, path: str, body: Object | None = None) -> tuple[int, Object]:
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": kind}
        connection = getattr(self.local, "connection", None) or self.connect()
        self.local.connection = None
        connection.request(method, path, json.dumps(body) if body else None, headers)
        response = connection.getresponse()
        text = response.read()
        self.local.connection = connection
        return response.status, json.loads(text) if text.startswith(b"{") else {}

    def get(self, path: str) -> Object:
        return self.call("GET", path)[1]

    def watch(self, path: str) -> Iterator[tuple[str, Object]]:
        # Version 0 starts from the server's cache; waiting for the newest version times out on etcd 3.4.
        connection = self.connect()
        query = "?watch=true&resourceVersion=0"
        connection.request("GET", path + query, None, {"Authorization": f"Bearer {self.token}"})
        for line in connection.getresponse():
            event = json.loads(line)
            yield event["type"], event["object"]
