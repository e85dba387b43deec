"""The gettext catalogues, one for each language but English."""
