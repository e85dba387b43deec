"""Answers to phones' checks for the internet, which the hotspot's DNS sends here. They keep a phone on the network."""

from flask import Blueprint, Response

routes = Blueprint("probes", __name__)


@routes.get("/generate_204")
@routes.get("/gen_204")
def android() -> Response:
    return Response(status=204, mimetype="text/plain")


@routes.get("/hotspot-detect.html")
@routes.get("/library/test/success.html")
def apple() -> str:
    return "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"


@routes.get("/connecttest.txt")
def windows() -> Response:
    return Response("Microsoft Connect Test", mimetype="text/plain")
