# gavel.exe: one file, with every library inside it.
enable_language(RC)
target_include_directories(gavel_base PUBLIC src/system/windows/include)
target_compile_definitions(gavel_base PUBLIC UTF8PROC_STATIC WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00
                                             __USE_MINGW_ANSI_STDIO=1)
target_link_libraries(gavel_base PUBLIC ws2_32 iphlpapi bcrypt shell32)
# text/ lies below system/, and takes iconv for the C library's.
target_sources(gavel_text PRIVATE src/system/windows/iconv.c)
target_sources(gavel PRIVATE src/system/windows/gavel.rc)
target_link_options(gavel PRIVATE LINKER:--stack,8388608) # as on the other systems
install(TARGETS gavel)
