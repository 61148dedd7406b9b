"""Takes packs through arms to their cells: the only place where a key meets an arm."""
