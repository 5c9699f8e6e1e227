//! The file that `make cgi` builds, under real servers and in real browsers.

mod browsers;
mod faults;
mod servers;
mod shipping;
mod site;
