/* What the files of the window share. */
#pragma once

#include "st-export-dialog.h"
#include "st-play-view.h"
#include "st-reference-window.h"
#include "st-window.h"

/* @file is NULL if the user gave up. */
typedef void (*StFileChosenFunc) (StWindow *self, GFile *file);

typedef enum
{
  ST_FILE_KIND_SCENARIO,
  ST_FILE_KIND_M44,
  ST_FILE_KIND_PDF, /* these three are in the order of StPageFormat */
  ST_FILE_KIND_PNG,
  ST_FILE_KIND_SVG,
} StFileKind;

/* A question for the file chooser. */
typedef struct
{
  const char *title;
  StFileKind kind;
  const char *name_ending; /* added to the name that is proposed, or NULL */
  StFileChosenFunc chosen;
} StSaveRequest;

struct _StWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *title_box;
  GtkWidget *modified_mark;
  GtkLabel *title_label;
  GtkLabel *subtitle_label;
  GtkMenuButton *menu_button;
  GMenu *recent_menu;
  AdwToastOverlay *toast_overlay;
  AdwBin *start_page;
  AdwViewStack *views;
  AdwBin *edit_page;
  AdwBin *briefing_page;
  AdwBin *play_page;
  AdwBin *balance_page;

  StApplication *application;
  gboolean closed; /* work that ends in the background may find it so */

  StDocument *document;
  StEditor *editor;
  StOrigin origin;
  StPlayView *play_view;        /* NULL until it is first shown */
  GtkWidget *before_picking;    /* the page to go back to when hexes have been picked, or NULL */
  StReferenceWindow *reference; /* weak; NULL until it is first opened */
  AdwToast *toast;              /* weak */

  GtkFileChooserNative *chooser;
  StSaveRequest request;
  StExportDialog *export_dialog; /* or NULL; questions about files go over it */

  gboolean saving;
  gboolean save_again; /* Save was asked for while saving */
  gboolean close_when_saved;
  gboolean game_given_up; /* the user has agreed to lose the game in progress by closing */
  gboolean asking_to_close;

  StDraft *draft; /* NULL while there is no unsaved work */
  guint draft_source;
  gboolean draft_failed;
};

/* st-window.c */
char *st_window_dup_title (StWindow *self);
void st_window_update_header (StWindow *self);
void st_window_add_toast (StWindow *self, AdwToast *toast);

/* st-window-views.c */
void st_window_set_up_views (StWindow *self);
void st_window_show_page (StWindow *self, AdwBin *page);
gboolean st_window_is_playing (StWindow *self);
void st_window_start_game (StWindow *self);
void st_window_resume_game (StWindow *self, const StKeptGame *game);
StKeptGame *st_window_dup_game (StWindow *self);

/* st-window-actions.c */
void st_window_install_actions (GtkWidgetClass *widget_class);
void st_window_update_actions (StWindow *self);

/* st-window-chooser.c */
void st_window_choose_files_to_open (StWindow *self);
void st_window_choose_file_to_save (StWindow *self, const StSaveRequest *request);
void st_window_close_chooser (StWindow *self);
void st_window_choose_picture (StWindow *self);

/* st-window-save.c */
void st_window_save (StWindow *self);
void st_window_save_as (StWindow *self);
gboolean st_window_confirm_close (StWindow *self);

/* st-window-export.c */
void st_window_export_m44 (StWindow *self);
void st_window_save_copy (StWindow *self);
void st_window_export_job (StWindow *self, const StPrintJob *job, GFile *file);

/* st-window-print.c */
void st_window_show_export (StWindow *self);
void st_window_show_sheet_export (StWindow *self);
void st_window_show_piece_list (StWindow *self);
void st_window_print_sheet (StWindow *self);
void st_window_copy_map (StWindow *self);

/* st-window-draft.c */
void st_window_update_draft (StWindow *self);
void st_window_update_draft_soon (StWindow *self);
void st_window_erase_draft (StWindow *self);
