/* Names the place that is clicked. */
#include "st-bench.h"

#include <glib/gi18n.h>

static char *
label_hint (StBench *bench)
{
  return g_strdup (_ ("Click a hex to name it, or a label to change it."));
}

static void
label_release (StBench *bench, const StAim *aim)
{
  if (aim->on_board)
    bench->edit_label (bench->edit_label_data, aim->hex);
}

const StTool st_label_tool = {
  .cursor = "text",
  .hint = label_hint,
  .release = label_release,
};
