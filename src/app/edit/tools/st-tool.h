/* A tool turns clicks and drags on the map, from the pointer or the hex cursor, into edits. */
#pragma once

#include "st-board-view.h"
#include "st-editor.h"

/* Where a tool is pointed. */
typedef struct
{
  StHex hex;
  gboolean on_board;
  StPoint offset; /* from the centre of the hex, in hex widths */
  GdkModifierType modifiers;
  gboolean by_key; /* with the hex cursor, which points at no part of its hex */
} StAim;

/* What the tools of one view work on. The tools themselves hold no state. */
typedef struct
{
  StEditor *editor;
  StDocument *document;
  StBoardView *view;

  /* These last for one drag. */
  StAim start;
  GArray *stroke;          /* the hexes passed over, without gaps */
  GArray *first_hexes;     /* what was selected, or picked, when it began */
  StContents first_layers; /* and the contents of that selection */
  StContents contents;     /* what is erased or carried */
  guint flank_line;

  gboolean has_painted;
  StHex last_painted;
  StScenario *floating; /* a pasted fragment that is not yet placed, or NULL */

  /* Opens the field in which the label of a hex is typed. */
  void (*edit_label) (gpointer data, StHex hex);
  gpointer edit_label_data;
} StBench;

typedef struct _StTool StTool;

/* A click is a press, one drag and a release. All that is committed in between is one undo step, and is taken
 * back if the drag is cancelled. Any function may be NULL. */
struct _StTool
{
  const char *cursor;
  gboolean own_steps; /* it makes its own undo steps */

  /* Returns a translated line for the status bar. */
  char *(*hint) (StBench *bench);

  /* Returns the tool that takes a press at @aim in place of this one. */
  const StTool *(*delegate) (StBench *bench, const StAim *aim);

  /* Shows what a click would do. It is only called on the board. */
  void (*hover) (StBench *bench, const StAim *aim);

  void (*press) (StBench *bench, const StAim *aim);

  /* Called after the press, and whenever the aim reaches another hex or column. */
  void (*drag) (StBench *bench, const StAim *aim);
  void (*release) (StBench *bench, const StAim *aim);
  void (*cancel) (StBench *bench);
  void (*double_click) (StBench *bench, const StAim *aim);
};

extern const StTool st_select_tool;
extern const StTool st_brush_tool;
extern const StTool st_fill_tool;
extern const StTool st_eraser_tool;
extern const StTool st_picker_tool;
extern const StTool st_label_tool;

/* The select tool hands its drags to these three. */
extern const StTool st_band_tool;
extern const StTool st_carry_tool;
extern const StTool st_flank_tool;

/* These take over while a paste floats, while hexes are picked, and for the secondary button. */
extern const StTool st_paste_tool;
extern const StTool st_toggle_tool;
extern const StTool st_quick_eraser_tool;

/* Whether a drag from @aim would take hold of a flank line. */
gboolean st_flank_tool_grabs (StBench *bench, const StAim *aim);

/* Moves the flank line nearest @hex by @cols, or else says why it cannot go there. */
void st_flank_tool_nudge (StBench *bench, StHex hex, int cols);
void st_flank_tool_bring (StBench *bench, StHex hex);

/* Selects everything of the kind that is at @aim. */
void st_select_tool_select_like (StBench *bench, const StAim *aim);

/* Shows what @brush would do on @hex, and does it as one undo step. */
void st_brush_tool_preview (StBench *bench, const StBrush *brush, StHex hex);
void st_brush_tool_place (StBench *bench, const StBrush *brush, StHex hex);
