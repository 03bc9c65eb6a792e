package org.cachedlookup.hop;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hop.pipeline.transform.TransformIOMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transform.stream.IStream;
import org.apache.hop.pipeline.transform.stream.IStream.StreamType;
import org.apache.hop.pipeline.transform.stream.Stream;
import org.apache.hop.pipeline.transform.stream.StreamIcon;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.stored.Link;
import org.cachedlookup.stored.LinkedSettings;
import org.jspecify.annotations.Nullable;

/** The transforms that a lookup's settings name, held by its streams. */
final class HopLinks implements LinkedSettings.Targets {
  private final Map<Setting, IStream> streams = new HashMap<>();
  private final TransformIOMeta io;
  private List<TransformMeta> transforms = List.of();

  HopLinks(Form form) {
    io =
        new TransformIOMeta(form != Form.READER, true, false, false, false, false) {
          /** Hop's impact analysis fails on the missing name of a stream that leads nowhere. */
          @Override
          public String[] getInfoTransformNames() {
            return Arrays.stream(super.getInfoTransformNames())
                .filter(Objects::nonNull)
                .toArray(String[]::new);
          }
        };
    if (form == Form.LOOKUP) {
      add(Link.REFERENCE, StreamType.INFO, StreamIcon.INFO);
      add(Link.NO_MATCH, StreamType.TARGET, StreamIcon.FALSE);
      add(Link.STATISTICS, StreamType.TARGET, StreamIcon.TARGET);
    }
  }

  private void add(Link link, StreamType type, StreamIcon icon) {
    streams.put(link.setting(), new Stream(type, null, link.description(), icon, null));
    io.addStream(stream(link));
  }

  HopLinks copy(Form form) {
    HopLinks copy = new HopLinks(form);
    copy.streams.forEach(
        (setting, stream) ->
            stream.setTransformMeta(requireNonNull(streams.get(setting)).getTransformMeta()));
    copy.transforms = transforms;
    return copy;
  }

  TransformIOMeta io() {
    return io;
  }

  IStream stream(Link link) {
    return requireNonNull(streams.get(link.setting()));
  }

  void lookIn(List<TransformMeta> transforms) {
    this.transforms = transforms;
  }

  @Override
  public void link(Setting setting, String name) {
    IStream stream = streams.get(setting);
    if (stream != null) {
      stream.setTransformMeta(TransformMeta.findTransform(transforms, name));
    }
  }

  @Override
  public @Nullable String nameOf(Setting setting) {
    IStream stream = streams.get(setting);
    return stream == null ? null : stream.getTransformName();
  }
}
