/* The lines that tracks and shores follow. They cross each edge at its middle, square to it. */
#pragma once

#include "st-site.h"
#include "st-variation.h"

#define ST_COURSE_STEPS 16
#define ST_MAX_COURSES 9

typedef enum
{
  ST_END_ON_EDGE,
  ST_END_SHORT, /* of an edge that leads nowhere */
  ST_END_INSIDE,
} StEndPlace;

typedef struct
{
  StEndPlace place;
  const StLook *meets; /* another look that carries it on, or NULL */
} StCourseEnd;

/* One unbranched line from an edge, to another or to a dead end. */
typedef struct
{
  StPoint points[ST_COURSE_STEPS + 1];
  StPoint normals[ST_COURSE_STEPS + 1]; /* to the left */
  double length;
  StCourseEnd ends[2];
} StCourse;

/* All the courses of one way. */
typedef struct
{
  const StSite *site;
  const StWay *way;
  const StLook *look;
  guint n_courses;
  StCourse courses[ST_MAX_COURSES];
} StNetwork;

/* Leads from the edge @from to the one @turn edges further counter-clockwise, and strays by up to @sway. */
void st_course_init (StCourse *self, StPoint center, int from, int turn, double sway);

/* Returns the point at the share @along of a course, and @aside from its middle. */
StPoint st_course_get_point (const StCourse *self, double along, double aside);

/* These add an open line to the path. */
void st_course_add_parallel (const StCourse *self, cairo_t *cr, double from, double to, double aside);
void st_course_add_crossbar (const StCourse *self, cairo_t *cr, double along, double half_length);

void st_network_init (StNetwork *self, const StSite *site, const StWay *way);

/* Returns the width of a stripe at the share @along of @course. */
double st_network_get_width (const StNetwork *self, const StCourse *course, guint stripe, double along);

/* Returns where a stripe of @width about @from has its bank, toward @outward. */
StPoint st_network_get_bank (const StNetwork *self, guint stripe, double width, StPoint from,
                             StPoint outward);
