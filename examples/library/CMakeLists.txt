cmake_minimum_required(VERSION 3.20)
project(play LANGUAGES C)

find_package(gavel 1 REQUIRED)
add_executable(play play.c)
target_link_libraries(play PRIVATE gavel::gavel)
