package org.cachedlookup.hop;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hop.core.encryption.Encr;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.TransformIOMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transform.stream.IStream;
import org.apache.hop.pipeline.transform.stream.IStream.StreamType;
import org.apache.hop.pipeline.transform.stream.Stream;
import org.apache.hop.pipeline.transform.stream.StreamIcon;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.stored.Link;
import org.cachedlookup.stored.StoredSettings;
import org.jspecify.annotations.Nullable;

/** The transforms that a lookup's settings name, held by its streams. */
final class HopLinks implements StoredSettings.Targets {
  private final StoredMeta owner;
  private final Map<Setting, IStream> streams = new HashMap<>();
  private final TransformIOMeta io;
  private List<TransformMeta> transforms = List.of();

  HopLinks(StoredMeta owner, Form form) {
    this.owner = owner;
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
    IStream stream = new Stream(type, null, link.description(), icon, null);
    streams.put(link.setting(), stream);
    io.addStream(stream);
  }

  HopLinks copyFor(StoredMeta clone) {
    HopLinks copy = new HopLinks(clone, owner.form());
    copy.streams.forEach(
        (setting, stream) ->
            stream.setTransformMeta(requireNonNull(streams.get(setting)).getTransformMeta()));
    copy.transforms = transforms;
    return copy;
  }

  TransformIOMeta io() {
    return io;
  }

  void lookIn(List<TransformMeta> transforms) {
    this.transforms = transforms;
  }

  @Override
  public void refresh() {
    PipelineMeta pipeline = owner.pipeline();
    if (pipeline != null) {
      transforms = pipeline.getTransforms();
      pipeline.clearCaches();
    }
  }

  @Override
  public List<String> neighbours() {
    PipelineMeta pipeline = owner.pipeline();
    TransformMeta own = owner.getParentTransformMeta();
    return pipeline == null
        ? List.of()
        : pipeline.getPipelineHops().stream()
            .map(hop -> Arrays.asList(hop.getFromTransform(), hop.getToTransform()))
            .filter(ends -> ends.contains(own))
            .flatMap(List::stream)
            .filter(end -> end != null && !end.equals(own))
            .map(TransformMeta::getName)
            .toList();
  }

  @Override
  public String encode(String secret) {
    return Encr.encryptPasswordIfNotUsingVariables(secret);
  }

  @Override
  public String decode(String secret) {
    return Encr.decryptPasswordOptionallyEncrypted(secret);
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
