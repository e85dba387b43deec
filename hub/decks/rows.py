from hub.store.rows import Row as Row
