"""Minister i klister on paper."""
