package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.io.function.IOConsumer;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.StoredFile;

/** An object in a bucket. Every request names the ETag that it was listed with. */
record BucketInput(StoredFile file) implements Input {
  static void addAll(String address, List<Input> inputs) {
    Locations.ANY
        .at(address)
        .walk(address, any -> false, file -> inputs.add(new BucketInput(file)));
  }

  @Override
  public String source() {
    return file.name();
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.of(file.stamp().size());
  }

  @Override
  public InputStream open() {
    return file.location().open(file.stamp(), 0, file.stamp().size());
  }

  @Override
  public void read(IOConsumer<InputStream> reader) throws IOException {
    file.stream(reader);
  }

  @Override
  public Optional<byte[]> digest() {
    return Optional.of((file.stamp().size() + " " + file.stamp().version()).getBytes(UTF_8));
  }
}
