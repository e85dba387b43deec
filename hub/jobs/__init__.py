"""Heavy work: typed tasks, their queue, and the worker that does them."""
