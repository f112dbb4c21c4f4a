#include "suite/report.h"

#include <resolv.h>

#include "base/embed.h"
#include "base/words.h"
#include "image/image_file.h"

EMBED(report_style, "src/suite/report.css");
EMBED(report_script, "src/suite/report.js");

static bool write_image(Markup *html, const char *role, const Image *image, Error *error) {
    Arena scratch = {0};
    Bytes png;
    bool ok = Image_EncodePng(&scratch, image, &png, error);
    const size_t size = ok ? png.size / 3 * 4 + 5 : 0;
    char *base64 = ok ? ARENA_NEW(&scratch, char, size) : NULL;
    ok = ok && (base64 || Error_OutOfMemory(error));
    if (ok) {
        b64_ntop(png.data, png.size, base64, size);
        fprintf(html->out, "<img class=\"%s\" alt=\"%s\" src=\"data:image/png;base64,%s\">", role, role, base64);
    }
    Arena_Free(&scratch);
    return ok;
}

static void write_element(Markup *html, const char *tag, const char *text) {
    fprintf(html->out, "<%s>", tag);
    Markup_Text(html, text);
    fprintf(html->out, "</%s>\n", tag);
}

static void write_causes(Markup *html, const Causes *causes) {
    fputs("<table class=\"causes\"><tr><th>Cause</th><th>What differs</th><th>Explains</th><th>Remedy</th></tr>\n",
          html->out);
    for (const Explanation *cause = causes->found; cause < causes->found + causes->count; cause++) {
        fputs("<tr>", html->out);
        write_element(html, "td", FAULT_KINDS[cause->fault].name);
        write_element(html, "td", cause->detail.text);
        fprintf(html->out, "<td>%d%%</td>", Explanation_Percent(cause));
        write_element(html, "td", FAULT_KINDS[cause->fault].remedy);
        fputs("</tr>\n", html->out);
    }
    fputs("</table>\n", html->out);
}

static bool write_entry(Markup *html, const ReportEntry *entry, Error *error) {
    const Image *images[] = {entry->expected, entry->actual, entry->diff};
    static const char *const roles[] = {"expected", "actual", "diff"};
    fprintf(html->out, "<section class=\"%s\">\n", entry->failed ? "failed" : "passed");
    write_element(html, "h2", entry->name);
    write_element(html, "p", entry->message);
    if (entry->causes && entry->causes->count)
        write_causes(html, entry->causes);
    if (entry->command)
        write_element(html, "code", entry->command);
    fputs("<div class=\"pictures\">", html->out);
    for (int i = 0; i < COUNT_OF(images); i++) {
        if (!images[i])
            continue;
        fprintf(html->out, "<figure><figcaption>%s</figcaption>", roles[i]);
        if (!write_image(html, roles[i], images[i], error))
            return false;
        fputs("</figure>\n", html->out);
    }
    fputs("</div></section>\n", html->out);
    return true;
}

static bool begin(Markup *html, size_t passed, size_t failed, Error *error) {
    if (!Markup_Begin(html, error))
        return false;
    fprintf(html->out,
            "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>fxref: %zu "
            "failed</title>\n<style>\n%s</style></head><body>\n<h1>fxref: %zu failed, %zu passed</h1>\n",
            failed, report_style, failed, passed);
    return true;
}

static bool finish(Markup *html, bool ok, const char *path, Error *error) {
    fprintf(html->out, "<script>\n%s</script></body></html>\n", report_script);
    return Markup_Save(html, ok ? path : NULL, error) && ok;
}

bool Report_WriteOne(const ReportEntry *entry, const char *path, Error *error) {
    Markup html;
    return begin(&html, !entry->failed, entry->failed, error) &&
           finish(&html, write_entry(&html, entry, error), path, error);
}

// NULL if there is none to show; the entry's message then says why.
static const Image *picture_in(Arena *arena, const char *path, Image *image) {
    Error ignored;
    return path && Image_Read(arena, path, image, &ignored) ? image : NULL;
}

static bool write_case(Markup *html, const Case *test, const char *out, Error *error) {
    Arena scratch = {0};
    Image images[3];
    const ReportEntry entry = {test->name,
                               test->message,
                               true,
                               picture_in(&scratch, test->golden, &images[0]),
                               picture_in(&scratch, test->actual, &images[1]),
                               picture_in(&scratch, test->diff, &images[2]),
                               test->actual
                                   ? Arena_Format(&scratch, "fxref approve --out %s -- %s",
                                                  Words_ForShell(&scratch, out), Words_ForShell(&scratch, test->name))
                                   : NULL,
                               NULL};
    bool ok = true;
    if (test->outcome >= OUTCOME_MISSING) {
        ok = write_entry(html, &entry, error);
    } else if (entry.expected) {
        fputs("<figure>", html->out);
        ok = write_image(html, "golden", entry.expected, error);
        write_element(html, "figcaption", test->name);
        fputs("</figure>\n", html->out);
    }
    Arena_Free(&scratch);
    return ok;
}

bool Report_WriteSuite(const Suite *suite, const char *out, const char *path, Error *error) {
    const size_t passed = Suite_Count(suite, OUTCOME_PASSED) + Suite_Count(suite, OUTCOME_UPDATED);
    Markup html;
    if (!begin(&html, passed, suite->count - passed, error))
        return false;
    bool ok = true;
    for (int outcome = OUTCOME_COUNT - 1; outcome >= 0; outcome--) {
        if (outcome == OUTCOME_UPDATED && passed)
            fputs("<h2>Passed</h2><div class=\"gallery\">\n", html.out);
        for (const Case *test = suite->cases; ok && test < suite->cases + suite->count; test++)
            ok = (int)test->outcome != outcome || write_case(&html, test, out, error);
    }
    fputs(passed ? "</div>\n" : "", html.out);
    return finish(&html, ok, path, error);
}
