"""DCeased: A Zombicide Game."""
