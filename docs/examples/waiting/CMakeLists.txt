cmake_minimum_required(VERSION 3.22)
project(Waiting LANGUAGES CXX)

find_package(Interlin REQUIRED)

add_executable(waiting waiting.cpp)
target_link_libraries(waiting PRIVATE Interlin::hmm)
