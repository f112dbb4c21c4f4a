#include "support/support.h"

// One triangle that faces +z in a right-handed file, with a corner at x = 2 metres.
static const char OBJ[] = "v 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 0.25\nf 1/1 2/2 3/3\n";
static const char FBX[] =
    "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXVersion: 7400\n}\nGlobalSettings: {\n Properties70: {\n"
    "  P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",1\n }\n}\nObjects: {\n Geometry: 1, \"Geometry::g\", "
    "\"Mesh\" {\n"
    "  Vertices: *9 {\n   a: 0,0,0,200,0,0,0,100,0\n  }\n  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n }\n"
    " Model: 2, \"Model::m\", \"Mesh\" {\n  Version: 232\n }\n}\nConnections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";
static const char GLTF[] = "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}], "
                           "\"nodes\": [{\"mesh\": 0, \"scale\": [2, 1, 1]}],"
                           "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}], \"buffers\": "
                           "[{\"uri\": \"t.bin\", \"byteLength\": 36}],"
                           "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}], \"accessors\": [{\"bufferView\": "
                           "0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}]}";

static const Mesh *mesh_in(const char *name, const char *text) {
    return scene_from(format("objects: [{mesh: '%s'}]", temp_file(name, text)))->objects->mesh;
}

Test(mesh_file, x_is_negated_winding_reversed_and_units_applied) {
    MUST(File_Write(temp_path("t.bin"), (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0}, 36, &test_error));
    const Mesh *meshes[] = {mesh_in("t.obj", OBJ), mesh_in("Тест модель.OBJ", format("\xef\xbb\xbf%s", OBJ)),
                            mesh_in("t.fbx", FBX), mesh_in("t.gltf", GLTF)};
    for (int i = 0; i < COUNT_OF(meshes); i++) {
        const Mesh *mesh = meshes[i];
        cr_assert_eq(mesh->triangle_count, 1);
        EXPECT_NEAR(mesh->positions[mesh->indices[1]].y, 1, 1e-6);
        EXPECT_NEAR(mesh->positions[mesh->indices[2]].x, -2, 1e-6);
        EXPECT_NEAR(mesh->normals[0].z, 1, 1e-6);
    }
    EXPECT_NEAR(meshes[0]->uvs[meshes[0]->indices[1]].y, 0.25, 0);
}

Test(mesh_file, a_bad_one_is_named_with_the_scenes_line) {
    const char *texts[] = {"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2\n", ""};
    for (int i = 0; i < COUNT_OF(texts); i++)
        EXPECT_TEXT(scene_error(format("objects:\n- mesh: %s", temp_file("bad.obj", texts[i]))),
                    format("scene.yaml:2:9: %s: ", temp_path("bad.obj")));
    EXPECT_TEXT(scene_error("objects: [{mesh: model.blend}]"), "OBJ, FBX, glTF");
}

static const char *changed(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    cr_assert(at, "%s", old);
    return format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static float facing(const Mesh *mesh, int triangle) {
    const uint32_t *corner = mesh->indices + (ptrdiff_t)3 * triangle;
    const Vec3 first = mesh->positions[corner[0]];
    return Vec3_Cross(Vec3_Sub(mesh->positions[corner[1]], first), Vec3_Sub(mesh->positions[corner[2]], first)).z;
}

Test(mesh_file, gltf_keeps_its_front_when_mirrored_and_is_opaque_without_alpha) {
    MUST(File_Write(temp_path("t.bin"), (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0}, 36, &test_error));
    const Mesh *both = mesh_in("both.gltf", changed(changed(GLTF, "[0]}]", "[0, 1]}]"), "[2, 1, 1]}",
                                                    "[2, 1, 1]}, {\"mesh\": 0, \"scale\": [-3, 1, 1]}"));
    cr_assert_eq(both->triangle_count, 2);
    EXPECT_NEAR(facing(both, 0), 2, 0);
    EXPECT_NEAR(facing(both, 1), 3, 0);
    EXPECT_NEAR(both->normals[both->indices[3]].z, 1, 1e-6);
    const Mesh *colored = mesh_in("rgb.gltf", changed(GLTF, "\"POSITION\": 0", "\"POSITION\": 0, \"COLOR_0\": 0"));
    EXPECT_NEAR(colored->colors[1].v[0] + colored->colors[1].v[3], 2, 0);
    EXPECT_TEXT(scene_error(format("objects: [{mesh: %s}]", temp_file("q.gltf", changed(GLTF, "5126", "5122")))),
                "KHR_mesh_quantization");
}

Test(mesh_file, missing_normals_are_smoothed_up_to_60_degrees) {
    const char *roof = "v 0 0 0\nv 0 1 0\nv 1 0 -%1$s\nv -1 0 -%1$s\nf 1 3 2\nf 1 2 4\n";
    EXPECT_NEAR(mesh_in("low.obj", format(roof, "0.5"))->normals[0].z, 1, 1e-6);      // 53 degrees
    EXPECT_NEAR(mesh_in("steep.obj", format(roof, "0.75"))->normals[0].z, 0.8, 1e-6); // 74 degrees
}

Test(mesh_file, an_fbx_with_z_up_stands) {
    const char *axes = "Properties70: {\n P: \"UpAxis\", \"int\", \"Integer\", \"\",2\n P: \"FrontAxis\", \"int\", "
                       "\"Integer\", \"\",1\n"
                       " P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",-1\n";
    const Mesh *mesh = mesh_in("z.fbx", changed(changed(FBX, "Properties70: {\n", axes), "0,100,0", "0,0,100"));
    EXPECT_NEAR(mesh->positions[mesh->indices[1]].y, 1, 1e-6);
    EXPECT_NEAR(mesh->positions[mesh->indices[2]].x, -2, 1e-6);
    EXPECT_NEAR(mesh->normals[0].z, 1, 1e-6);
}
