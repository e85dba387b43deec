"""Heavy work: the queue of tasks, and the worker that does them."""
