package dev.reprise.internal.h2;

import java.io.IOException;
import java.nio.channels.FileChannel;
import org.h2.store.fs.FilePathWrapper;

/** An H2 file system whose writes return only once they are on the disk. H2 syncs no commit. */
public final class SyncedFile extends FilePathWrapper {
  @Override
  public String getScheme() {
    return "synced";
  }

  @Override
  public FileChannel open(String mode) throws IOException {
    return getBase().open(mode.equals("rw") ? "rwd" : mode);
  }
}
