"""The pages, the JSON API and the socket."""
