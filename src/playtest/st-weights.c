#include "st-weights.h"

#define INITIALIZE_WEIGHT(name, value, step) .name = (value),

StWeights
st_weights_for_style (StPlayerStyle style)
{
  static const float daring[] = { [ST_STYLE_NORMAL] = 1, [ST_STYLE_CAUTIOUS] = 0.7F, [ST_STYLE_BOLD] = 1.5F };
  StWeights weights = { ST_WEIGHTS (INITIALIZE_WEIGHT).noise = 0.004F };

  weights.drive *= daring[style];
  weights.prospect *= daring[style];
  weights.caution /= daring[style];
  weights.works /= daring[style];
  weights.risk /= daring[style];
  return weights;
}
