//! The file that `make cgi` builds, under real servers and in real browsers.

mod browsers;
mod classroom;
mod dist;
mod faults;
mod hosting;
mod learning;
mod servers;
mod shipping;
mod site;
