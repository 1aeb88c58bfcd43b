CREATE TABLE rocpd_kernel_dispatch (guid, tid, agent_id, kernel_id, queue_id, stream_id, start, "end", event_id,
    private_segment_size, group_segment_size, workgroup_size_x, workgroup_size_y, workgroup_size_z,
    grid_size_x, grid_size_y, grid_size_z);
INSERT INTO rocpd_kernel_dispatch VALUES
    ('run', 9, 2, 1, 1, 0, 342331487553000, 342331487555001, 3, 16, 512, 256, 1, 1, 2000, 1, 1),
    ('run', 9, 2, 2, 1, 0, 342331487560000, 342331487561020, NULL, 0, 0, 256, 1, 1, 256, 1, 1);
CREATE TABLE rocpd_region (guid, tid, start, "end", name_id, event_id);
INSERT INTO rocpd_region VALUES ('run', 9, 342331487550000, 342331487559000, 2, 1),
    ('run', 9, 342331487551000, 342331487552000, 1, 2);
CREATE TABLE rocpd_memory_copy (guid, tid, start, "end", name_id, src_agent_id, dst_agent_id, size, event_id);
INSERT INTO rocpd_memory_copy VALUES ('run', 9, 342331487570000, 342331487570300, 3, 0, 2, 4096, 4);
