#include "cli/findings.h"

#include <stdlib.h>
#include <string.h>

#define LINE_LABEL " (line "

// It has no line numbers, so that it outlives edits elsewhere in the files.
static json_t *id_of(const Advice *advice, const char *scene, const char *draw) {
    const char *label = strstr(draw, LINE_LABEL);
    char id[sizeof(Error)];
    snprintf(id, sizeof id, "%s|%.*s|%s|%s|%s", Path_Name(scene), (int)(label ? (size_t)(label - draw) : strlen(draw)),
             draw, advice->rule->name, advice->at.file ? Path_Name(advice->at.file->path) : advice->part,
             advice->expression.text);
    return Output_JsonText(id);
}

static json_t *finding_json(const Finding *f, const Advice *advice, const Frame *frame, const char *scene,
                            const Gate *gate) {
    const char *draw = frame->draws[f->cause.draw].name, *label = strstr(draw, LINE_LABEL);
    const bool in_shader = advice->at.file && File_Exists(advice->at.file->path);
    json_t *id = id_of(advice, scene, draw);
    const bool is_known = id && json_object_get(gate->known, json_string_value(id));
    const bool fails = !is_known && advice->rule->severity >= gate->fails_on && f->pixels >= gate->least_pixels;
    return json_pack(
        "{so so so sI s[iiii] s[ii] ss ss ss ss so si si so so sb sb}", "draw", Output_JsonText(draw), "stage",
        Output_JsonText(advice->part), "stage_index",
        advice->stage_index == NOWHERE ? json_null() : json_integer(advice->stage_index), "pixels",
        (json_int_t)f->pixels, "box", f->box.x0, f->box.y0, f->box.x1 - 1, f->box.y1 - 1, "at", f->x, f->y, "rule",
        advice->rule->name, "severity", SEVERITY_NAMES[advice->rule->severity], "why", advice->rule->why, "cure",
        advice->rule->cure, "file", Output_JsonText(in_shader ? advice->at.file->path : scene), "line",
        in_shader ? advice->at.line
        : label   ? (int)strtol(label + strlen(LINE_LABEL), NULL, 10)
                  : 1,
        "column", in_shader ? advice->at.column : 1, "expression",
        Output_JsonText(in_shader ? advice->expression.text : NULL), "id", id, "known", is_known, "fails", fails);
}

json_t *Findings_Json(const Audit *audit, const Frame *frame, const char *scene, const Gate *gate) {
    json_t *findings = json_array(), *notes = json_array();
    for (size_t i = 0; i < audit->finding_count; i++) {
        const Advice advice = Advice_ForFinding(&audit->findings[i], frame);
        json_array_append_new(findings, finding_json(&audit->findings[i], &advice, frame, scene, gate));
    }
    for (Way way = 0; way < WAY_COUNT; way++) {
        const Change *change = &audit->changes[way];
        Finding where;
        if (!Audit_FindChange(audit, way, frame, &where))
            continue;
        const Advice advice = Advice_ForChange(way, change, frame);
        json_t *note = finding_json(&where, &advice, frame, scene, gate);
        if (change->failure)
            json_object_set_new(note, "cure", Output_JsonText(change->failure));
        json_array_append_new(notes, note);
    }
    json_t *object = json_pack("{sb so sI sI sI so so}", "pass", true, "scene", Output_JsonText(scene), "pixels",
                               (json_int_t)audit->pixels, "undecided", (json_int_t)audit->undecided, "edges",
                               (json_int_t)audit->at_edges, "findings", findings, "notes", notes);
    for (size_t i = 0; Findings_At(object, i); i++)
        if (json_is_true(json_object_get(Findings_At(object, i), "fails")))
            json_object_set_new(object, "pass", json_false());
    return object;
}

json_t *Findings_ReadBaseline(const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file;
    json_error_t fault;
    const bool read = File_Read(&scratch, path, MAX_YAML_BYTES, &file, error);
    json_t *root = read ? json_loads(Bytes_WithoutBom(file).data, 0, &fault) : NULL,
           *scenes = json_object_get(root, "scenes");
    json_t *known = scenes || json_object_get(root, "findings") ? json_object() : NULL;
    if (read && !known)
        Error_Format(error, "%s:%d: %s; a baseline is what 'fxref audit --json' prints, in UTF-8", path,
                     root ? 1 : fault.line, root ? "no findings are listed" : fault.text);
    for (size_t s = 0; known && s < (scenes ? json_array_size(scenes) : 1); s++) {
        const json_t *audit = scenes ? json_array_get(scenes, s) : root;
        for (size_t i = 0; Findings_At(audit, i); i++)
            json_object_set_new(known, Json_Text(Findings_At(audit, i), "id"), json_true());
    }
    json_decref(root);
    Arena_Free(&scratch);
    return known;
}

static int item(const json_t *finding, const char *key, size_t index) {
    return (int)json_integer_value(json_array_get(json_object_get(finding, key), index));
}

static void print_finding(const json_t *f) {
    printf("  %d from %s in %s, between %d,%d and %d,%d, as at %d,%d%s\n", Json_Integer(f, "pixels"),
           Json_Text(f, "stage"), Json_Text(f, "draw"), item(f, "box", 0), item(f, "box", 1), item(f, "box", 2),
           item(f, "box", 3), item(f, "at", 0), item(f, "at", 1),
           json_is_true(json_object_get(f, "known")) ? " (in the baseline)" : "");
    printf("    %s:%d:%d: %s: %s [%s]\n", Json_Text(f, "file"), Json_Integer(f, "line"), Json_Integer(f, "column"),
           Json_Text(f, "severity"), Json_Text(f, "why"), Json_Text(f, "rule"));
    if (Json_Text(f, "expression"))
        printf("      %s\n", Json_Text(f, "expression"));
    printf("    Cure: %s\n", Json_Text(f, "cure"));
}

void Findings_Print(const json_t *audit) {
    const int undecided = Json_Integer(audit, "undecided"), pixels = Json_Integer(audit, "pixels");
    Output_Check(json_is_true(json_object_get(audit, "pass")));
    printf(" correct GPUs %s: %d of %d pixels (%.2f%%) are undecided\n",
           json_array_size(json_object_get(audit, "findings")) ? "may visibly disagree" : "agree but for edges",
           undecided, pixels, 100.0 * undecided / pixels);
    for (size_t i = 0; Findings_At(audit, i); i++)
        print_finding(Findings_At(audit, i));
    printf("  %d at edges of triangles, texels and thresholds\n", Json_Integer(audit, "edges"));
}
