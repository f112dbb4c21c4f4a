// The parts of a report's page.
#pragma once

#include "suite/report.h"

// The store must take notes.
bool Report_Entry(Markup *html, const ReportEntry *entry, ShaderStore *store, Error *error);
bool Report_Image(Markup *html, const char *role, const Image *image, Error *error);
