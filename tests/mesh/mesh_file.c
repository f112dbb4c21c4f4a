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
