//! Six against six.
