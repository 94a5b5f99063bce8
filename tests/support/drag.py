"""Opens a window from which the files named on the command line can be dragged."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk

uris = [Path(name).as_uri() for name in sys.argv[1:]]
window = Gtk.Window(title="Drag from here")
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect("drag-data-get", lambda _window, _context, data, *_: data.set_uris(uris))
window.set_default_size(100, 100)
window.move(1250, 950)
window.show_all()
Gtk.main()
