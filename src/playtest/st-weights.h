/* What the fast player cares about, and how much. Values are in medals, and distances in halves of a hex.
 * docs/players.md says how they are tuned. */
#pragma once

#include "st-player.h"

/* The name of each weight, its value, and the step by which the tuner feels around it. */
#define ST_WEIGHTS(X)                                                                                        \
  /* What a unit is worth */                                                                                 \
  X (might, 0.35F, 0.05F)  /* its firepower, besides its medals */                                           \
  X (wound, 0.74F, 0.07F)  /* the share of that which goes with its figures, and not with the last */        \
  X (weakened, 2.0F, 0.4F) /* how much more a figure counts once others are lost */                          \
  X (winning, 3.1F, 0.5F)  /* a kill that wins the battle */                                                 \
  X (losing, 0.25F, 0.3F)  /* a loss that loses it */                                                        \
  /* Attacks */                                                                                              \
  X (focus, 0.87F, 0.2F)        /* how far to count on dice already aimed at the target */                   \
  X (support, 0.093F, 0.08F)    /* and on those that other units could add */                                \
  X (push, 0.26F, 0.06F)        /* driving a unit back */                                                    \
  X (evict, 0.75F, 0.2F)        /* the share of an objective that its holder's retreat is worth */           \
  X (overrun, 0.32F, 0.1F)      /* the chance of a second battle */                                          \
  X (lane, 0.88F, 0.25F)        /* the share of a friend's shot that is lost by standing in its way */       \
  X (fire_first, 0.028F, 0.04F) /* battling with fire before close assaults */                               \
  X (bound_first, 0.27F, 0.05F) /* and with units that have one target before those with more */             \
  /* Danger */                                                                                               \
  X (caution, 0.57F, 0.12F)   /* own expected losses against the enemy's */                                  \
  X (wariness, 0.8F, 0.25F)   /* how much more of that a unit has as it loses figures */                     \
  X (exposure, 0.59F, 0.12F)  /* the share of the dice that could be rolled at a hex that will be */         \
  X (saturation, 29.0F, 5.0F) /* the dice at which that share has halved */                                  \
  X (crowd, 0.31F, 0.07F)     /* how an enemy's threat thins with each further unit that it could attack */  \
  X (shelter, 0.026F, 0.008F) /* cover, whether or not it is under fire */                                   \
  X (works, 0.07F, 0.015F)    /* cover that is lost by leaving */                                            \
  X (line, 0.048F, 0.018F)    /* a hex that two sections can order */                                        \
  X (risk, 1.4F, 0.3F)        /* mines and thin ice */                                                       \
  /* Closing with the enemy */                                                                               \
  X (drive, 0.025F, 0.005F)    /* each step nearer */                                                        \
  X (prospect, 0.073F, 0.05F)  /* being all but there */                                                     \
  X (shyness, 2.0F, 0.4F)      /* how much of these a unit loses with its figures */                         \
  X (superiority, 0.13F, 0.3F) /* how they grow with the odds */                                             \
  X (choosiness, 4.4F, 4.0F)   /* the detour that is worth a medal's difference between targets */           \
  X (outgunned, 1.0F, 0.3F)    /* and as the enemy has more guns, with which he would win a long wait */     \
  X (haste, 1.4F, 0.5F)        /* how they grow as time runs out */                                          \
  /* Objectives and exits */                                                                                 \
  X (hold, 0.16F, 0.08F)      /* a medal that lasts only while its hex is held */                            \
  X (hold_late, 0.25F, 0.25F) /* and more, by its share of the medals still needed */                        \
  X (secure, 0.84F, 0.2F)     /* a medal that is kept */                                                     \
  X (partial, 0.13F, 0.15F)   /* the share for a hex that does not yet decide it */                          \
  X (deny, 0.11F, 0.12F)      /* standing where a nearby enemy would score */                                \
  X (intercept, 0.33F, 0.12F) /* an enemy that is about to leave, or keeps a section from being clear */     \
  X (lure, 0.46F, 0.12F)      /* the share of a goal that is felt next to it */                              \
  X (fade, 0.092F, 0.015F)    /* and how that falls with each step */                                        \
  X (march, 0.0013F, 0.0015F) /* each step nearer to a goal, however far */                                  \
  X (leave, 0.49F, 0.6F)      /* the firepower that goes with a unit that exits */                           \
  /* Cards */                                                                                                \
  X (hoard, 0.01F, 0.01F) /* each order of a section card that is kept for later */                          \
  X (hoard_tactic, 0.09F, 0.02F)                                                                             \
  X (choice, 0.15F, 0.06F)      /* drawing two cards and keeping one */                                      \
  X (heal, 1.2F, 0.35F)         /* a figure regained against one lost */                                     \
  X (strike, 1.3F, 0.2F)        /* losses from a card against those from a unit */                           \
  X (third_card, 0.043F, 0.08F) /* playing more cards than a commander draws */

#define ST_DECLARE_WEIGHT(name, value, step) float name;

struct _StWeights
{
  ST_WEIGHTS (ST_DECLARE_WEIGHT)
  float noise; /* the most that chance adds to the value of a hex, to break ties */
};

StWeights st_weights_for_style (StPlayerStyle style);
