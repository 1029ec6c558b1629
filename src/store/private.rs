//! Files that only their owner may read, as all that hold players' data must be.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Makes a new, empty file.
pub fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Makes the file if it is missing. It never opens one that exists, because closing that would
/// release SQLite's locks on it.
pub(super) fn ensure(path: &Path) -> io::Result<()> {
    match create(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Takes away everybody else's rights to a file, if it exists and this user may.
pub fn restrict(path: &Path) {
    #[cfg(unix)]
    if let Ok(file) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        let mode = file.permissions().mode();
        if mode & 0o077 != 0 {
            let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700));
        }
    }
}

/// Gives a file to the owner of `model`, or of its nearest folder, so that what root makes can be
/// opened by the bot's user. Nobody else may give a file away, and nobody else needs to.
pub(super) fn inherit_owner(path: &Path, model: &Path) {
    #[cfg(unix)]
    if let Some(model) = model.ancestors().find_map(|it| it.metadata().ok()) {
        use std::os::unix::fs::{MetadataExt, chown};
        let _ = chown(path, Some(model.uid()), Some(model.gid()));
    }
}
