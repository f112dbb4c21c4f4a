// Takes Assimp's place in the cross build, for which it cannot be had alone. No golden scene has a model file.
#include <assimp/cimport.h>
#include <stddef.h>

const struct aiScene *aiImportFile(const char *pFile, unsigned int pFlags) {
    (void)pFile;
    (void)pFlags;
    return NULL;
}

const struct aiScene *aiImportFileFromMemory(const char *pBuffer, unsigned int pLength, unsigned int pFlags,
                                             const char *pHint) {
    (void)pBuffer;
    (void)pLength;
    return aiImportFile(pHint, pFlags);
}

const char *aiGetErrorString(void) {
    return "this build has no Assimp";
}

void aiReleaseImport(const struct aiScene *pScene) {
    (void)pScene;
}
