#include "st-edit-keys.h"

#include "st-shortcuts.h"

static const StShortcut shortcuts[] = {
  { "s", "edit.tool::select" },
  { "b", "edit.tool::brush" },
  { "f", "edit.tool::fill" },
  { "e", "edit.tool::eraser" },
  { "i", "edit.tool::picker" },
  { "t", "edit.tool::label" },
  { "<Shift>e", "edit.next-eraser-layer" },
  { "m", "edit.next-mirror" },
  { "Escape", "edit.escape" },

  { "slash|KP_Divide|<Control>f", "view.search" },
  { "x", "edit.other-side" },
  { "plus|equal|KP_Add", "edit.add-figures(1)" },
  { "minus|KP_Subtract", "edit.add-figures(-1)" },
  { "q", "edit.recent-brush(1)" },
  { "<Shift>q", "edit.recent-brush(-1)" },
  { "p", "edit.pick-up" },

  { "<Control>a", "edit.select-all" },
  { "<Control><Shift>a", "edit.select-none" },
  { "a", "edit.select-like" },
  { "<Control>x", "edit.cut" },
  { "<Control>c", "edit.copy" },
  { "<Control>v", "edit.paste" },
  { "Delete|KP_Delete|BackSpace|<Shift>Delete|<Control>Delete", "edit.delete" },
  { "r", "edit.rotate(-1)" },
  { "<Shift>r", "edit.rotate(1)" },
  { "h", "edit.flip(false)" },
  { "v", "edit.flip(true)" },

  { "F2", "edit.edit-label" },
  { "bracketleft", "edit.nudge-flank-line(-1)" },
  { "bracketright", "edit.nudge-flank-line(1)" },
  { "<Shift>Escape|<Control>Escape", "edit.escape" }, /* a drag by key holds one of these down */
  { "Menu|<Shift>F10", "view.context-menu" },
  { "<Control>b", "edit.resize" },
  { "F6", "view.next-pane(1)" },
  { "<Shift>F6", "view.next-pane(-1)" },
  { "F9", "view.show-palette" },
  { "<Shift>F9", "view.show-inspector" },
};

void
st_add_edit_keys (GtkWidget *view)
{
  st_add_shortcuts (view, shortcuts, G_N_ELEMENTS (shortcuts));
}
