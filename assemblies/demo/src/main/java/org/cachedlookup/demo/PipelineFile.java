package org.cachedlookup.demo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hop.core.encryption.Encr;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.xml.XmlHandler;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.metadata.serializer.json.JsonMetadataProvider;
import org.apache.hop.metadata.serializer.memory.MemoryMetadataProvider;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.w3c.dom.Node;

/** Loads a pipeline, and refuses one that Hop would run only in part. */
final class PipelineFile {
  private PipelineFile() {}

  static PipelineMeta load(Path file, IVariables variables) throws DemoException {
    PipelineMeta pipeline = new PipelineMeta();
    IHopMetadataProvider metadata = metadata(file.toAbsolutePath(), variables);
    try (InputStream xml = Files.newInputStream(file)) {
      Node root = XmlHandler.loadXmlFile(xml).getDocumentElement();
      if (!root.getNodeName().equals(PipelineMeta.XML_TAG)) {
        throw new DemoException("pipeline", file, "<" + root.getNodeName() + ">");
      }
      pipeline.loadXml(root, file.toAbsolutePath().toString(), metadata, variables);
      pipeline.setMetadataProvider(metadata);
    } catch (IOException e) {
      throw new DemoException("file", file, e);
    } catch (HopException e) {
      throw new DemoException(
          "pipeline", file, String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " "));
    }
    check(file, pipeline);
    return pipeline;
  }

  private static void check(Path file, PipelineMeta pipeline) throws DemoException {
    if (pipeline.getTransforms().isEmpty()) {
      throw new DemoException("pipeline.empty", file);
    }
    for (TransformMeta transform : pipeline.getTransforms()) {
      if (transform.isMissing()) {
        throw new DemoException(
            "pipeline.missing", transform.getName(), transform.getTransformPluginId());
      }
    }
    if (pipeline.getPipelineHops().stream()
        .anyMatch(hop -> hop.getFromTransform() == null || hop.getToTransform() == null)) {
      throw new DemoException("pipeline.hop", file);
    }
  }

  private static IHopMetadataProvider metadata(Path file, IVariables variables) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve("metadata"))
        .filter(Files::isDirectory)
        .findFirst()
        .<IHopMetadataProvider>map(
            folder -> new JsonMetadataProvider(Encr.getEncoder(), folder.toString(), variables))
        .orElseGet(MemoryMetadataProvider::new);
  }
}
