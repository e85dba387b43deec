"""Reading what people bring as cards. Nothing here stores anything."""
