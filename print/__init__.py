"""PDFs: card faces, sheets, boards and the map. All lengths are in millimetres."""
