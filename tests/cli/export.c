// Folders as the Unity exporter writes them. `make test-exporter` runs the exporter itself.
#include "support/support.h"

// The red quad is nearer and of a later queue, so only the file's order puts the green one on top.
static const char SCENE[] =
    "{size: 4, order: file, camera: {ortho_size: 0.5},\n"
    "exported: {by: Unity, left_out: [{name: skybox, detail: '100%s blue'}]}, objects: [\n"
    "{mesh: quad, position: [0, 0, -1], material: {shader: Sprites/Default, queue: 3001, keywords: [STALE],"
    " properties: {_Color: [1, 0, 0]}}},\n"
    "{mesh: quad, material: {shader: Sprites/Default, properties: {_Color: [0, 1, 0]}}}]}";

static void make_folder(void) {
    temp_file("shot/scene.json", SCENE);
    temp_file("green.yaml", "{size: 4, background: [0, 1, 0]}");
    EXPECT_RUN("$FXREF render green.yaml -o shot/capture.png", 0);
}

Test(export, a_folder_is_verified_and_names_what_it_lacks) {
    make_folder();
    const Run run = EXPECT_RUN("$FXREF verify shot", 0);
    EXPECT_TEXT(run.err, "left out (skybox): 100%s blue");
    cr_expect(!strstr(run.err, "STALE"));
    EXPECT_RUN("sed -i 's/order: file/order: sorted/' shot/scene.json", 0);
    EXPECT_TEXT(EXPECT_RUN("$FXREF verify shot/", 1).out, "--capture shot/capture.png");
}

Test(export, other_commands_find_the_scene) {
    make_folder();
    EXPECT_RUN("$FXREF render shot -o ours.png && $FXREF compare ours.png shot/capture.png", 0);
    EXPECT_TEXT(EXPECT_RUN("$FXREF explain shot 1 1", 0).out, "It ends as (0, 255, 0, 255)");
    EXPECT_RUN("$FXREF audit shot -o marked.png", 0);
}

Test(export, the_capture_is_not_overwritten_and_missing_parts_are_named) {
    make_folder();
    EXPECT_RUN("$FXREF verify shot --diff shot/capture.png", 2);
    EXPECT_RUN("$FXREF render shot -o shot/capture.png", 2);
    EXPECT_TEXT(EXPECT_RUN("$FXREF verify green.yaml", 2).err, "expected SCENE CAPTURE");
    EXPECT_TEXT(EXPECT_RUN("rm shot/capture.png; $FXREF verify shot", 2).err, "neither capture.png nor capture.exr");
    EXPECT_TEXT(EXPECT_RUN("rm shot/scene.json; $FXREF verify shot", 2).err, "has no scene.json");
}
