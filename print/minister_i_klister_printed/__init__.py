"""What a table prints of Minister i klister when the hub is its boards."""
