#include "suite/junit.h"

#include "suite/markup.h"

static void write_case(Markup *xml, const Case *test) {
    int milliseconds = (int)(test->seconds * 1000); // %f would follow the locale
    fputs("  <testcase classname=\"fxref\" name=\"", xml->out);
    Markup_Text(xml, test->name);
    fputs("\" file=\"", xml->out);
    Markup_Text(xml, test->scene);
    fprintf(xml->out, "\" time=\"%d.%03d\">", milliseconds / 1000, milliseconds % 1000);
    if (test->outcome >= OUTCOME_MISSING) {
        fprintf(xml->out, "<%s message=\"", test->outcome == OUTCOME_ERROR ? "error" : "failure");
        Markup_Text(xml, test->message);
        fputs("\">", xml->out);
        Markup_Text(xml, test->message); // GitLab shows only the body
        fprintf(xml->out, "</%s>", test->outcome == OUTCOME_ERROR ? "error" : "failure");
    }
    fputs("</testcase>\n", xml->out);
}

bool Junit_Write(const Suite *suite, const char *path, Error *error) {
    Markup xml;
    if (!Markup_Begin(&xml, error))
        return false;
    fprintf(xml.out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "<testsuite name=\"fxref\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
            suite->count, Suite_Count(suite, OUTCOME_FAILED) + Suite_Count(suite, OUTCOME_MISSING),
            Suite_Count(suite, OUTCOME_ERROR));
    for (size_t i = 0; i < suite->count; i++)
        write_case(&xml, &suite->cases[i]);
    fputs("</testsuite>\n</testsuites>\n", xml.out);
    return Markup_Save(&xml, path, error);
}
