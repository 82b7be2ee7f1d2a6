/* What .ci/tidy.py precompiles and puts before each file. It is no part of any build. */
#include <glib.h>

/* Every check walks the libraries' headers, and most of those is five inline functions a type for
 * g_autoptr(). The analyzer never follows a cleanup, so one function serves it as well. */
void st_tidy_clean_up (void *variable);

#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#undef _GLIB_DEFINE_AUTOPTR_CHAINUP
#undef g_autoptr
#undef g_autolist
#undef g_autoslist
#undef g_autofree
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, function)
#define _GLIB_DEFINE_AUTOPTR_CHAINUP(Type, Parent)
#define g_autofree __attribute__ ((cleanup (st_tidy_clean_up)))
#define g_autoptr(Type) g_autofree Type *
#define g_autolist(Type) g_autoptr (GList)
#define g_autoslist(Type) g_autoptr (GSList)

/* Likewise the processor's intrinsics, which Graphene would bring in. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR 1

#if __has_include(<adwaita.h>)
#include <adwaita.h>
#elif __has_include(<pango/pangocairo.h>)
#include <gio/gio.h>
#include <pango/pangocairo.h>
#endif

/* One of our own cleanup functions may have no other use. */
#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, function)                                                        \
  static inline __attribute__ ((unused)) void st_tidy_use_##Type (Type *variable) { function (variable); }
