#include "play/statistics.h"

#define AVERAGE_SECONDS 0.5

void statistics_count_frame(Statistics *statistics, const Renderer *renderer, const World *world,
                            Quality quality, double work_seconds, double now) {
    static const char *const effects[] = {"high", "medium", "low"};
    const double elapsed = now - statistics->written_at;
    statistics->frames++;
    statistics->work_seconds += work_seconds;
    if (elapsed < AVERAGE_SECONDS)
        return;
    const SurfaceCounts *drawn = &renderer->surfaces.counts;
    const uint64_t relit = crl_read_counters(world->light).dynamic_subchunks;
    snprintf(statistics->line, sizeof statistics->line,
             "%.0f fps  %.1f ms of CPU  %d sub-chunks  %d quads  %d draws  %d sprites  %.0f "
             "meshed/s  %.0f relit/s  %s effects at %d%%",
             statistics->frames / elapsed, statistics->work_seconds / statistics->frames * 1000,
             drawn->subchunks, drawn->quads, drawn->draws, renderer->scene.sprites.count,
             (double)(drawn->meshes_built - statistics->meshes_built) / elapsed,
             (double)(relit >= statistics->relit ? relit - statistics->relit : relit) / elapsed,
             effects[quality.effects], quality.resolution);
    statistics->written_at = now;
    statistics->work_seconds = statistics->frames = 0;
    statistics->meshes_built = drawn->meshes_built;
    statistics->relit = relit;
}
