#include "mesh/mesh_file.h"
#include "scene/read.h"

const Mesh *Read_Model(Reader *reader, const Yaml *yaml, const char *path) {
    const Mesh *mesh = MeshFile_Read(reader->arena, path, reader->error);
    Reader_Check(reader, yaml, mesh);
    return mesh;
}
