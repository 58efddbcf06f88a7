// Folders and files, where systems differ. Paths are UTF-8, and "/" separates them everywhere.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#ifdef _WIN32
#define PROGRAM_SUFFIX ".exe"
#else
#define PROGRAM_SUFFIX ""
#endif

// Appends Gavel's folder within the user's usual data folder. It may not exist yet.
bool folder_usual_data(Buffer *path, Error *error);

// Makes the folder and its parents, if they are missing, for this user only.
bool folder_make_private(const char *path, Error *error);

// Makes a new private folder among the system's temporary files, and appends its path.
bool folder_make_temporary(Buffer *path, Error *error);

// Deletes a folder and all that is in it, without following links.
void folder_remove(const char *path);

bool folder_exists(const char *path);

// Makes an empty file that only this user can read, unless the file exists.
bool file_make_private(const char *path, Error *error);

// Whether a program of this name is on the PATH.
bool program_exists(const char *name);
