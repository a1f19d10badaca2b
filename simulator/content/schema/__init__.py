"""The shape of mission and pack files, once their layers are merged."""
