#include "suite/report_entry.h"

#include <resolv.h>
#include <string.h>

#include "image/image_file.h"
#include "judge/compare.h"

bool Report_Image(Markup *html, const char *role, const Image *image, Error *error) {
    Arena scratch = {0};
    Bytes png;
    bool ok = Image_EncodePng(&scratch, image, &png, error);
    const size_t size = ok ? png.size / 3 * 4 + 5 : 0;
    char *base64 = ok ? ARENA_NEW(&scratch, char, size) : NULL;
    ok = ok && (base64 || Error_OutOfMemory(error));
    if (ok) {
        b64_ntop(png.data, png.size, base64, size);
        fprintf(html->out, "<img width=\"%d\" height=\"%d\" loading=\"lazy\" ", image->width, image->height);
        fprintf(html->out, "class=\"%s\" alt=\"%s\" src=\"data:image/png;base64,%s\">", role, role, base64);
    }
    Arena_Free(&scratch);
    return ok;
}

static void write_causes(Markup *html, const Causes *causes) {
    fputs("<table class=\"causes\"><tr><th>Cause</th><th>What differs</th><th>Explains</th><th>Remedy</th></tr>\n",
          html->out);
    for (const Explanation *cause = causes->found; cause < causes->found + causes->count; cause++) {
        fputs("<tr>", html->out);
        Markup_Element(html, "td", FAULT_KINDS[cause->fault].name);
        Markup_Element(html, "td", cause->detail.text);
        fprintf(html->out, "<td>%d%%</td>", Explanation_Percent(cause));
        Markup_Element(html, "td", FAULT_KINDS[cause->fault].remedy);
        fputs("</tr>\n", html->out);
    }
    fputs("</table>\n", html->out);
}

static void write_swatch(Markup *html, Pixel color, const char *meaning) {
    fprintf(html->out, "<li><i style=\"background: rgb(%d, %d, %d)\"></i>%s</li>", Pixel_Channel(color, 0),
            Pixel_Channel(color, 1), Pixel_Channel(color, 2), meaning);
}

static void write_legend(Markup *html, bool is_capture) {
    fputs("<ul class=\"legend\" aria-label=\"The diff's colours\">", html->out);
    write_swatch(html, Pixel_Dimmed(Pixel_Make(200, 200, 200, 255)),
                 is_capture ? "grey: inside the allowed range" : "grey: the same");
    write_swatch(html, Pixel_Alarm(1), is_capture ? "outside by 1 code of 255" : "differs by 1 code of 255");
    write_swatch(html, Pixel_Alarm(32), "by 32");
    write_swatch(html, Pixel_Alarm(64), "by 64 or more");
    if (is_capture)
        write_swatch(html, PIXEL_UNDECIDED, "undecided: the range is too wide to say much");
    fputs("</ul>\n", html->out);
}

static bool write_pictures(Markup *html, const ReportEntry *entry, Error *error) {
    const Image *images[] = {entry->expected, entry->actual, entry->diff};
    static const char *const roles[] = {"expected", "actual", "diff"};
    static const char *const captions[][3] = {{"Expected: the golden", "Actual: this run", "Diff"},
                                              {"Expected: fxref's picture", "Actual: the capture", "Diff"}};
    fputs("<div class=\"pictures\">", html->out);
    for (int i = 0; i < COUNT_OF(images); i++) {
        if (!images[i])
            continue;
        fprintf(html->out, "<figure><figcaption>%s</figcaption><div class=\"frame\">", captions[entry->is_capture][i]);
        if (!Report_Image(html, roles[i], images[i], error))
            return false;
        fputs("</div></figure>\n", html->out);
    }
    fputs("</div>\n", html->out);
    if (entry->diff)
        write_legend(html, entry->is_capture);
    return true;
}

static void write_excerpt(Markup *html, const Excerpt *excerpt, bool is_open) {
    fprintf(html->out, "<details class=\"excerpt\"%s><summary>", is_open ? " open" : "");
    Markup_Element(html, "h3", excerpt->title);
    fputs("</summary>", html->out);
    Markup_Element(html, "p", excerpt->remark);
    fputs("<table>", html->out);
    const char *file = "";
    for (const QuotedLine *line = excerpt->lines; line < excerpt->lines + excerpt->count; line++) {
        if (line->path && strcmp(line->path, file) != 0) {
            fputs("<tr><th colspan=\"3\">", html->out);
            Markup_Text(html, file = line->path);
            fputs("</th></tr>\n", html->out);
        }
        fprintf(html->out, "<tr><td>%d</td>", line->number);
        Markup_Element(html, "td", line->text);
        Markup_Element(html, "td", line->values ? line->values : "");
        fputs("</tr>\n", html->out);
    }
    fprintf(html->out, "</table>%s</details>\n", excerpt->is_cut_short ? "<p>More lines are left out.</p>" : "");
}

// The verdict stands without them, so a failure to find them is only told.
static void write_excerpts(Markup *html, const Inquiry *worst, ShaderStore *store) {
    Arena scratch = {0};
    Excerpts excerpts = {.arena = &scratch};
    Error error;
    if (!Excerpts_Find(worst, store, &excerpts, &error))
        Excerpts_Add(&excerpts, "The shader's lines could not be found", error.message);
    for (int i = 0; i < excerpts.count; i++)
        write_excerpt(html, &excerpts.items[i], i == 0);
    Arena_Free(&scratch);
}

bool Report_Entry(Markup *html, const ReportEntry *entry, ShaderStore *store, Error *error) {
    const char *outcome = OUTCOME_NAMES[entry->outcome];
    fprintf(html->out, "<section data-outcome=\"%s\"", outcome);
    if (entry->worst)
        fprintf(html->out, " data-worst=\"%d,%d\"", entry->worst->x, entry->worst->y);
    fprintf(html->out, ">\n<span class=\"badge\">%s</span>", outcome);
    Markup_Element(html, "h2", entry->name);
    Markup_Element(html, "p", entry->message);
    if (entry->causes && entry->causes->count)
        write_causes(html, entry->causes);
    if (!write_pictures(html, entry, error))
        return false;
    if (entry->worst)
        write_excerpts(html, entry->worst, store);
    if (entry->command) {
        Markup_Element(html, "h3",
                       entry->is_capture ? "To see the pixel's whole history" : "If the actual picture is right");
        Markup_Element(html, "code", entry->command);
    }
    fputs("</section>\n", html->out);
    return true;
}
