#include "gl/context.h"

#include <epoxy/egl.h>
#include <stdlib.h>

enum { MAX_DEVICES = 16 };

static bool open_on(EGLenum platform, void *device) {
    static const EGLint wanted[] = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplayEXT(platform, device, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

static bool offers(const char *extension) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension);
}

static bool open_on_a_device(void) {
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (offers("EGL_EXT_platform_device"))
        eglQueryDevicesEXT(MAX_DEVICES, devices, &count);
    for (int i = 0; i < count; i++)
        if (open_on(EGL_PLATFORM_DEVICE_EXT, devices[i]))
            return true;
    return false;
}

bool GlContext_Open(Error *error) {
    const bool in_software = getenv("GALLIUM_DRIVER") || getenv("LIBGL_ALWAYS_SOFTWARE");
    if (in_software)
        setenv("LIBGL_ALWAYS_SOFTWARE", "1", 0);
    return (epoxy_has_egl() &&
            ((!in_software && open_on_a_device()) ||
             (offers("EGL_MESA_platform_surfaceless") && open_on(EGL_PLATFORM_SURFACELESS_MESA, NULL)))) ||
           Error_Set(error,
                     "fxref-gl: EGL gives no OpenGL 3.3 context. Install your GPU's driver, or Mesa's software ones: "
                     "apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0");
}

bool GlContext_MirrorsOnce(void) {
    return epoxy_has_gl_extension("GL_ARB_texture_mirror_clamp_to_edge");
}
