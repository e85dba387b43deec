"""Every route that the app has, so that a new one is tested without being named."""

from hub.app import create_app

ROUTES = sorted(
    (method, rule.rule)
    for rule in create_app(None).url_map.iter_rules()
    for method in rule.methods - {"HEAD", "OPTIONS"}
    if not rule.websocket
)
