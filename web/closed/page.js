/** A table that is not in use, to someone who is not its guest. */

export {};
